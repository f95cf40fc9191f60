//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-CMuO7cZ5.js";